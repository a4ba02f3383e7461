// expect: true
// models: LP64 ILP32
// GCC knows the types of its built-in functions without a header.
int main(void)
{
    char *text = malloc(8);
    strcpy(text, "a,b");
    char *comma = strchr(text, ',');
    char *copy = strdup(comma);
    int table[3] = {0};
    int result = table[(int)sqrt(4)] + copy[strlen(copy)];
    printf("%s %ld\n", copy, (long)result);
    free(copy);
    free(text);
    return result;
}
