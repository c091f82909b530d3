/* Takes the place of the C library's tmpfile(), for the whole program. Cairo drafts each EPS in
 * such a file, and a hosted job may put nothing on a disk. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memfd_create() */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __linux__
FILE *tmpfile(void)
{
    int descriptor = memfd_create("suguru", MFD_CLOEXEC);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w+b");
    if (descriptor >= 0 && !file)
        close(descriptor);
    return file;
}

/* The name that a Cairo built for large files calls. With this macro, the one above has it. */
#if defined(__GLIBC__) && _FILE_OFFSET_BITS != 64
FILE *tmpfile64(void)
{
    return tmpfile();
}
#endif
#endif
