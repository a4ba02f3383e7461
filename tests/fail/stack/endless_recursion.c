// expect: false(no-crash)
// kind: stack-overflow
// The base case is never reached.
static int count_down(unsigned left)
{
    char note[1000];
    note[0] = 0;
    return left == 1 ? note[0] : count_down(left - 2); // fault
}

int main(void)
{
    return count_down(10);
}
