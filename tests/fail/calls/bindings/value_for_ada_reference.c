// expect: false(valid-deref)
// with: positions.adb
// Without C_Pass_By_Copy, the Ada function takes the record by its address.
struct position { int row, column; };
int column_of(struct position item);

int main(void)
{
    return column_of((struct position){1, 2}) != 2;
}
