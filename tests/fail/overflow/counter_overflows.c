// expect: false(no-overflow)
// property: no-overflow
// kind: signed-overflow
// The sum of the first 65536 numbers does not fit.
int main(void)
{
    int sum = 0;
    for (int i = 1; i <= 65536; i++)
        sum += i; // fault
    return sum == 0;
}
