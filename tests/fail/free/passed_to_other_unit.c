// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// with: other_unit_sink.c
// The dead array reaches another file through a global, and is read there before it is freed.

int *handed_over;
void sink(void);

int main(void)
{
    {
        int numbers[3] = {1, 2, 3};
        handed_over = numbers;
    }
    sink();
    return 0;
}
