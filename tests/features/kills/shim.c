/* Preloaded into a victim. It reports each call that changes a file, and raises SIGKILL at the one that TW_KILL_AT
 * counts to: before the call or, for a write, after half of its bytes. */
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/uio.h>

#include "shim.h"

#define EXPORTED __attribute__ ((visibility ("default")))

/* The C library's headers would give these other parameter names, or other symbols. */
EXPORTED ssize_t shim_write (int file, void *data, size_t size) __asm__("write");
EXPORTED ssize_t shim_pwrite (int file, void *data, size_t size, off_t at) __asm__("pwrite64");
EXPORTED int shim_fsync (int file) __asm__("fsync");
EXPORTED int shim_fdatasync (int file) __asm__("fdatasync");
EXPORTED int shim_rename (const char *from, const char *to) __asm__("rename");
EXPORTED int shim_unlink (const char *path) __asm__("unlink");
EXPORTED int shim_rmdir (const char *path) __asm__("rmdir");
EXPORTED int shim_remove (const char *path) __asm__("remove");
int real_renameat (int from_folder, const char *from, int to_folder, const char *to) __asm__("renameat");
int real_unlinkat (int folder, const char *path, int flags) __asm__("unlinkat");

static long fatal_call;
static atomic_long calls;

__attribute__ ((constructor)) static void
start (void)
{
  const char *count = getenv ("TW_KILL_AT");

  fatal_call = count != NULL ? strtol (count, NULL, 10) : 0;
  unsetenv ("LD_PRELOAD"); /* not for the assembler */
}

static int
is_fatal (void)
{
  char report = TW_SHIM_CALL;

  return writev (1, &(struct iovec){ &report, 1 }, 1) == 1 && ++calls == fatal_call;
}

static int
die_if (int fatal)
{
  return fatal ? raise (SIGKILL) : 0;
}

static int
is_plain_file (int file)
{
  struct stat status;

  return fstat (file, &status) == 0 && S_ISREG (status.st_mode);
}

ssize_t
shim_write (int file, void *data, size_t size)
{
  const int fatal = is_plain_file (file) && is_fatal ();
  const ssize_t written = writev (file, &(struct iovec){ data, fatal ? size / 2 : size }, 1);

  die_if (fatal);
  return written;
}

ssize_t
shim_pwrite (int file, void *data, size_t size, off_t at)
{
  const int fatal = is_fatal ();
  const ssize_t written = pwritev (file, &(struct iovec){ data, fatal ? size / 2 : size }, 1, at);

  die_if (fatal);
  return written;
}

/* A killed process loses nothing that it has written, so these two need not wait for the disk. */
int
shim_fsync (int file)
{
  return die_if (is_fatal ());
}

int
shim_fdatasync (int file)
{
  return die_if (is_fatal ());
}

int
shim_rename (const char *from, const char *to)
{
  die_if (is_fatal ());
  return real_renameat (AT_FDCWD, from, AT_FDCWD, to);
}

int
shim_unlink (const char *path)
{
  die_if (is_fatal ());
  return real_unlinkat (AT_FDCWD, path, 0);
}

int
shim_rmdir (const char *path)
{
  die_if (is_fatal ());
  return real_unlinkat (AT_FDCWD, path, AT_REMOVEDIR);
}

int
shim_remove (const char *path)
{
  return shim_unlink (path) == 0 ? 0 : real_unlinkat (AT_FDCWD, path, AT_REMOVEDIR);
}
