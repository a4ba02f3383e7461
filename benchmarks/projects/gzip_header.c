/* Inflates a gzip stream in small pieces and asks for its header, as zlib.h describes both.
 * docs/projects.md shows what it finds in an old revision of zlib. */
#include <stddef.h>
#include <stdint.h>
#include <zlib.h>

enum { PIECE = 16, GZIP_ONLY = 16 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unsigned char extra[16], name[16], comment[16], output[256];
    gz_header header = {.extra = extra,
                        .extra_max = sizeof extra,
                        .name = name,
                        .name_max = sizeof name,
                        .comment = comment,
                        .comm_max = sizeof comment};
    z_stream stream = {0};
    if (inflateInit2(&stream, MAX_WBITS + GZIP_ONLY) != Z_OK) {
        return 0;
    }
    int status = inflateGetHeader(&stream, &header);
    for (size_t done = 0; done < size && status == Z_OK; done += PIECE) {
        stream.next_in = (unsigned char *)data + done;
        stream.avail_in = size - done < PIECE ? (unsigned)(size - done) : PIECE;
        stream.next_out = output;
        stream.avail_out = sizeof output;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return 0;
}
