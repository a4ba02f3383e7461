#include "../lamp.h"

int main(void)
{
    struct lamp lamp; /* lamp_level(&lamp) must wait */
    lamp_prepare(&lamp, 0);
    int level = lamp_level(&lamp);
    return level + lamp_done(&lamp);
}
