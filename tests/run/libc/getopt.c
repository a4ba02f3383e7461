// expect: native
// boards: powerpc
// arguments: one -ab two -c3 -c 4 -x --level=5 three --verb --level 6 -d -- -a four
// Options are taken in order, and operands gather behind them.
#include <getopt.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    static int verbose;
    static const struct option options[] = {
        {"level", required_argument, NULL, 'l'}, {"verbose", no_argument, &verbose, 9}, {0}};
    for (int option; (option = getopt_long(argc, argv, ":abc:d::", options, NULL)) != -1;) {
        printf("%d %s %d\n", option, optarg ? optarg : "-", optind);
    }
    printf("%d %d %c\n", optind, verbose, optopt);
    for (int i = 1; i < argc; i++) {
        puts(argv[i]);
    }
    return 0;
}
