// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// Under a property file, a missing function without pointers is a stub.

int sensor(int channel);

int main(void)
{
    char text[4];
    text[sensor(1) != sensor(1) ? 4 : 0] = 0; // fault
    return 0;
}
