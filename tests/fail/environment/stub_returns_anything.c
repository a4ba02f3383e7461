// expect: false(valid-deref)
// kind: stack-buffer-overflow
// options: --stub sensor
// A stub may return any value.

int sensor(void);

int main(void)
{
    char text[4];
    text[sensor() == 777 ? 4 : 0] = 0; // fault
    return 0;
}
