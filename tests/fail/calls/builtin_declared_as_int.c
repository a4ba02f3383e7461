// expect: false(valid-deref)
// A declaration of the program's own takes the place of what GCC knows.
int strchr();

int main(void)
{
    char line[] = "a,b";
    return *(char *)strchr(line, ','); // fault
}
