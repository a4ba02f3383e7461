// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// A compound literal ends with the block around it.

int main(void)
{
    int *numbers;
    {
        numbers = (int[]){1, 2, 3};
    }
    return numbers[1]; // fault
}
