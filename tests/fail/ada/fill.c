void fill(char *target, int count)
{
    for (int i = 0; i < count; i++)
        target[i] = '-'; // fault
}
