// expect: false(no-crash)
// kind: stack-overflow
// models: LP64 ILP32
// The frame of the main program is larger than the stack.
int main(void)
{
    char image[9 << 20]; // fault
    image[0] = 0;
    return image[0];
}
