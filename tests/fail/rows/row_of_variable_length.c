// expect: false(valid-deref)
// kind: member-overflow
// Rows whose length is known only at run time, as a local and behind a parameter.
static int last(int width, int grid[][width])
{
    return grid[0][width]; // fault
}

int main(void)
{
    int width = 5;
    int grid[2][width];
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < width; column++)
            grid[row][column] = 0;
    grid[1][-1] = 0; // fault
    return last(width, grid);
}
