// expect: false(no-data-race)
// property: strict
// Two neighbouring bit-fields have a lock each, but they are one memory location.
#include <threads.h>

struct link {
    mtx_t receive_lock, send_lock;
    unsigned receiving : 1;
    unsigned sending : 1;
    unsigned char received, sent;
};

static int receive(void *argument)
{
    struct link *link = argument;
    mtx_lock(&link->receive_lock);
    link->received++;
    link->receiving = 1;
    mtx_unlock(&link->receive_lock);
    return 0;
}

static int transmit(void *argument)
{
    struct link *link = argument;
    mtx_lock(&link->send_lock);
    link->sent++;
    link->sending = 1; // fault
    mtx_unlock(&link->send_lock);
    return 0;
}

int main(void)
{
    static struct link link;
    thrd_t receiver, sender;
    mtx_init(&link.receive_lock, mtx_plain);
    mtx_init(&link.send_lock, mtx_plain);
    thrd_create(&receiver, receive, &link);
    thrd_create(&sender, transmit, &link);
    thrd_join(receiver, NULL);
    thrd_join(sender, NULL);
    mtx_destroy(&link.receive_lock);
    mtx_destroy(&link.send_lock);
    return 0;
}
