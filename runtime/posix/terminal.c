/* Terminals, and the requests of ioctl() that any descriptor takes. */
#include "channel.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static int is_terminal(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel != NULL && !__cordon_file_is_terminal(channel->file)) {
        __cordon_fail(ENOTTY);
        return 0;
    }
    return channel != NULL;
}

int isatty(int descriptor) { return is_terminal(descriptor); }

static int status_of(const char *function, int descriptor) {
    return is_terminal(descriptor) ? -__cordon_rarely_fails(function, EIO) : -1;
}

static void read_any(const char *name, void *result, size_t size) {
    __cordon_fill(result, 0, size);
    __cordon_read(__cordon_open_stream(name), result, size, NO_DELIMITER);
}

/* A terminal need not take the settings that it is given, so they are any on each call. */
int tcgetattr(int descriptor, struct termios *settings) {
    if (status_of("tcgetattr", descriptor) < 0) {
        return -1;
    }
    read_any("terminal settings", settings, sizeof *settings);
    return 0;
}

int tcsetattr(int descriptor, int when UNUSED, const struct termios *settings) {
    __cordon_check_access(settings, sizeof *settings, CORDON_READ);
    __cordon_observe(settings->c_iflag | settings->c_oflag | settings->c_cflag | settings->c_lflag);
    return status_of("tcsetattr", descriptor);
}

int tcflush(int descriptor, int queue UNUSED) { return status_of("tcflush", descriptor); }
int tcdrain(int descriptor) { return status_of("tcdrain", descriptor); }
speed_t cfgetospeed(const struct termios *settings) { return settings->c_cflag & CBAUD; }
speed_t cfgetispeed(const struct termios *settings) { return cfgetospeed(settings); }

int cfsetospeed(struct termios *settings, speed_t speed) {
    if (speed & ~CBAUD) {
        return __cordon_fail(EINVAL);
    }
    settings->c_cflag = (settings->c_cflag & ~CBAUD) | speed;
    settings->c_ispeed = settings->c_ospeed = speed;
    return 0;
}

int cfsetispeed(struct termios *settings, speed_t speed) { return cfsetospeed(settings, speed); }

void cfmakeraw(struct termios *settings) {
    settings->c_iflag &= ~(IGNBRK | BRKINT | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
    settings->c_oflag &= ~OPOST;
    settings->c_lflag &= ~(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
    settings->c_cflag = (settings->c_cflag & ~(CSIZE | PARENB)) | CS8;
    settings->c_cc[VMIN] = 1;
    settings->c_cc[VTIME] = 0;
}

static int count_unread(struct channel *channel, int *count) {
    if (channel->kind == CHANNEL_PIPE) {
        *count = __cordon_pipe_unread(channel);
    } else if (__cordon_rarely_fails("ioctl", ENOTTY)) {
        return -1;
    } else {
        *count = __cordon_choose("FIONREAD", CORDON_SIGNED, 0, INT32_MAX);
    }
    return 0;
}

/* A request that a driver defines says in its number how many bytes it reads and writes. */
static int ask_driver(unsigned long request, void *argument) {
    size_t size = _IOC_SIZE(request);
    __cordon_note("A driver touches only the bytes that the number of an ioctl() request states.");
    __cordon_check_access(argument, size,
                          _IOC_DIR(request) & _IOC_READ ? CORDON_WRITE : CORDON_READ);
    if (__cordon_may_fail("ioctl of a driver", ENOTTY)) {
        return -1;
    }
    if (_IOC_DIR(request) & _IOC_READ) {
        read_any("ioctl", argument, size);
    }
    return RARELY("result of ioctl", 0, INT32_MAX);
}

static int control(int descriptor, struct channel *channel, unsigned long request,
                   va_list arguments) {
    switch (request) {
    case FIOCLEX:
    case FIONCLEX:
        return fcntl(descriptor, F_SETFD, request == FIOCLEX ? FD_CLOEXEC : 0);
    case FIONBIO:
        channel->flags &= ~O_NONBLOCK;
        channel->flags |= *va_arg(arguments, int *) ? O_NONBLOCK : 0;
        return 0;
    case FIONREAD:
        return count_unread(channel, va_arg(arguments, int *));
    case TIOCGWINSZ:
        if (status_of("ioctl", descriptor) < 0) {
            return -1;
        }
        read_any("window size", va_arg(arguments, void *), sizeof(struct winsize));
        return 0;
    case TIOCSWINSZ:
        __cordon_check_access(va_arg(arguments, void *), sizeof(struct winsize), CORDON_READ);
        return status_of("ioctl", descriptor);
    default:
        if (_IOC_DIR(request) == _IOC_NONE) {
            __cordon_give_up(CORDON_UNSUPPORTED, "a request of ioctl() that states no size");
        }
        return ask_driver(request, va_arg(arguments, void *));
    }
}

int ioctl(int descriptor, unsigned long request, ...) {
    struct channel *channel = __cordon_channel_of(descriptor);
    va_list arguments;
    va_start(arguments, request);
    int result = channel == NULL ? -1 : control(descriptor, channel, request, arguments);
    va_end(arguments);
    return result;
}
