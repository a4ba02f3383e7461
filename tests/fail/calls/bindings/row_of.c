struct position { int row, column; };

int row_of(const struct position *item)
{
    return item->row; // fault
}
