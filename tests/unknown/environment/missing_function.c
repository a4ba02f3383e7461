// expect: unknown(missing-function)
// Nothing is known of a function with neither a body nor a model.

int sensor(void);

int main(void)
{
    return sensor();
}
