// expect: unknown(missing-function)
// property: valid-memsafety
// Even under a property file, a function that takes a pointer is not guessed at.

void fill(char *buffer);

int main(void)
{
    char buffer[4];
    fill(buffer);
    return 0;
}
