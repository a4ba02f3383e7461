// expect: true
// With argc == 0 the second element of argv would not exist, so the report states the assumption.
int main(int argc, char **argv)
{
    return argc == 1 ? 0 : argv[1][0];
}
