// A second argument of "-v" makes the program read past the end of its arguments.
#include <string.h>

int main(int argc, char **argv)
{
    return argc == 3 && strcmp(argv[2], "-v") == 0 ? argv[3][0] : 0;
}
