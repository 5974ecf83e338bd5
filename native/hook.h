// What sluice-hook.c needs from the operating system. hook-posix.c and hook-windows.c each provide it, and `main`.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "bytes.h"

enum {
  TICK_MS = 50,  // How long one read or write waits for the daemon.
  FAILED = -1,
  TIMED_OUT = -2,
};

// The other end of a call: the daemon, or the Node process that answers in its place.
typedef struct {
  intptr_t channel;
  bool pending;  // On Windows, a read or write has begun and not yet ended.
} Peer;

// BUSY covers a process that is running, one that waits for a core or a disk, and one whose state is unknown.
typedef enum { STOPPED, ASLEEP, BUSY } Activity;

// The program itself, which returns its exit code. All strings are UTF-8.
int run(char **argv, char **environment, const char *cwd);

// Reads and writes return a count of bytes, FAILED or TIMED_OUT. A read returns 0 at the end of its input.
long read_payload(char *into, size_t room);
long receive(Peer *from, char *into, size_t room);
long transmit(Peer *to, const char *data, size_t length);

// Writes all of `data` to stream 1 or 2.
bool print(int stream, const char *data, size_t length);

// Fails unless the socket or pipe belongs to this user.
bool connect_to_daemon(Peer *daemon);
Activity activity_of(const Peer *daemon);
void hang_up(Peer *peer);

// Starts `argv` and gives it the payload. It falls back on the PATH's Node, and returns false if there is none.
bool start_node(Peer *node, char **argv, const char *spent_ms, const char *payload, size_t length);
long milliseconds(void);

#ifdef _WIN32
// Starts `preferred`, or else the PATH's Node, on `script`. With none, it runs what follows our own name.
bool spawn_node(Peer *node, intptr_t *input, const char *preferred, const char *script);
bool write_to(intptr_t file, const char *data, size_t length);
#endif
