// expect: false(valid-deref)
// The environment has any number of strings.
int main(int argc, char **argv, char **envp)
{
    char *kept[2];
    for (int i = 0; envp[i]; i++)
        kept[i] = envp[i]; // fault
    return 0;
}
