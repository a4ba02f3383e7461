// expect: true
// This program is safe with argc == 0 too, so nothing is assumed of argc.
int main(int argc, char **argv)
{
    return argc < 2 ? 0 : argv[1][0];
}
