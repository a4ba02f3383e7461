// expect: false(valid-deref)
// kind: member-overflow
// models: LP64 ILP32
// A parameter that is declared as a matrix still has rows of a known length.
static int sum(int table[][4], int row)
{
    int total = 0;
    for (int column = 0; column <= 4; column++)
        total += table[row][column]; // fault
    return total;
}

int main(void)
{
    int table[3][4] = {{0}};
    return sum(table, 1);
}
