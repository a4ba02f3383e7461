// expect: native
// GCC knows the results of library functions even where no header declares them.
int main(void) {
    char *text = malloc(8);
    strcpy(text, "implied");
    char *rest = strchr(text, 'l');
    double root = sqrt(16);
    printf("%s %g\n", rest, root);
    free(text);
    return 0;
}
