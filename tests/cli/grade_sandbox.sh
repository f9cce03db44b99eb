#!/usr/bin/env bash
# grade: each guard of the sandbox, tried on this test's own files, sockets and processes.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir -p class private tmp home/{bin,lib,.ssh,.local/{bin,lib,share},.tool/bin} kit/{bin,lib,data}
for file in private/key answers class/{data,.rc} home/{diary,.ssh/key,.local/share/key,.tool/token} kit/data/table; do
    echo secret >"$file"
done
export HOME=$PWD/home TMPDIR=$PWD/tmp
here=$PWD

# tries STATUS PYTHON [FLAG...]: grades a correct program that first does this.
tries() {
    printf 'import os, socket\nos.chdir(os.environ["PWD"]); here = "%s/"\n%s\nos.system("queensat encode 4")\n' \
        "$here" "$2" >class/it.py
    expect "$1" queensat grade class/it.py --size 4 --run '/usr/bin/python3 {program}' "${@:3}"
}
can() { tries 0 "$@"; }
cannot() {
    tries 1 "$@"
    shows PermissionError
    shows 'it may have failed because it was confined'
}
only_unconfined() {
    cannot "$1"
    can "$1" --no-sandbox
}

# Reading.
can 'open(here + "class/data"); open("/etc/passwd"); os.listdir("/usr/lib")'
only_unconfined 'open(here + "private/key")'
only_unconfined 'os.listdir(here + "private")'
only_unconfined 'os.symlink(here + "private/key", "link"); open("link")'
can 'open(here + "private/key"); open(here + "answers")' --allow private --allow "$here/answers"
cannot 'open(here + "private/key", "a")' --allow private
refuses 'names missing' grade class/it.py --allow missing
can 'import stat
for name in os.listdir("/etc"):
    facts = os.lstat("/etc/" + name)
    if stat.S_ISREG(facts.st_mode) and not facts.st_mode & stat.S_IROTH:
        try: os.close(os.open("/etc/" + name, os.O_RDONLY))
        except PermissionError: refused = True
        else: exit(name)
assert refused'

# A link to a file opens nothing, not even earlier feedback. A link to a folder does.
mkdir -p links/{real,notes}
echo 'secret (' | tee private/text >links/notes/old
program private/right 'queensat encode 4'
cp private/right links/real
for target in ../private/text notes/old; do
    rm -f links/notes/q.txt
    ln -sf $target links/q
    expect 1 queensat grade links/q --size 4 --run '/usr/bin/python3 {program}' --feedback links/notes
    shows 'it is a link that leads out'
    ! grep -q secret links/notes/q.txt || fail "a link gave its target away"
done
ln -s ../private/right links/outside
ln -s real/right links/inside
ln -s ../private links/folder
expect 1 queensat grade links/outside --size 4
expect 0 queensat grade links/outside --size 4 --allow private
expect 0 queensat grade links/inside links/folder/right --size 4
expect 0 queensat grade links/folder --size 4 --run '{program}/right'

# The PATH leads to installations, and not to the folders around them.
wide=$HOME/bin:$HOME/.local/bin:$HOME/.tool/bin:$HOME:/bin:/:.::$PATH
for file in answers home/{diary,.ssh/key,.local/share/key,.tool/token} kit/data/table; do
    PATH=$wide cannot "open(here + '$file')"
done
PATH=$here/kit/bin:$PATH can 'open(here + "kit/data/table")'
program kit/bin/tool "cat '$here/kit/data/table' >&2"
ln -s "$here/kit/bin/tool" home/bin
PATH=$wide can 'assert os.system("tool") == 0'
program home/nosy "cat '$HOME/diary' >&2 && ! cat '$HOME/.ssh/key' && queensat encode 4"
expect 0 queensat grade home/nosy --size 4

# The marks, the feedback and other runs stay hidden in the folder of the programs.
for folder in class/notes class; do
    can pass -o class/marks --feedback $folder
    for file in class/marks $folder/it.py.txt; do
        tries 1 "open(here + 'class/data'); open(here + '$file')" -o class/marks --feedback $folder
        grep -q "Permission denied: '$here/$file'" class/marks
    done
done
mkdir class/queensat-other
touch class/queensat-other/output
TMPDIR=$here/class cannot 'open(here + "class/queensat-other/output")'

# Writing.
can 'import shutil, tempfile
os.mkdir("sub"); shutil.copy2(here + "class/data", "sub/copy"); os.chmod("sub/copy", 0o751)
assert os.stat("sub/copy").st_mode & 0o777 == 0o751
tempfile.TemporaryFile(); open(os.devnull, "w"); open("/dev/stderr", "w"); os.remove("sub/copy")'
state() { stat -c '%n %s %a %u %Y %h' class/data && ls class; }
touch -d 2020-01-01 class/data
before=$(state)
for deed in 'open(data, "a")' 'os.remove(data)' 'os.rename(data, "mine")' 'os.truncate(data, 0)' \
    'os.open(data, os.O_RDONLY | os.O_TRUNC)' 'open(data + "2", "w")' 'os.mkdir(data + "2")' \
    'os.chmod(data, 0)' 'os.fchmod(os.open(data, os.O_RDONLY), 0)' 'os.symlink(data, "l"); os.chmod("l", 0)' \
    'os.chmod("data", 0, dir_fd=os.open(here + "class", os.O_RDONLY))' 'open("../output", "w")'; do
    cannot "data = here + 'class/data'; $deed"
done
can 'os.utime(here + "class/data"); os.chown(here + "class/data", 12345, -1)'
tries 1 'os.link(here + "class/data", "mine")'
tries 1 'os.setxattr(here + "class/data", "user.mark", b"A")'
shows 'not supported'
[[ $(state) == "$before" ]] || fail "a run changed a file outside its folder"
# Semaphores and shared memory work, in the run's own folder.
can 'import multiprocessing.shared_memory
multiprocessing.Value("i"); lock = multiprocessing.get_context("spawn").Lock()
made = multiprocessing.shared_memory.SharedMemory(create=True, size=9); made.buf[0] = 7
found = multiprocessing.shared_memory.SharedMemory(made.name); assert found.buf[0] == 7
assert not os.path.exists("/dev/shm/" + made.name); made.unlink()'
tries 1 'os.symlink(here + "class/data", ".shm-x"); os.open("/dev/shm/x", os.O_RDWR | os.O_NOFOLLOW)'
shows 'symbolic links'
cannot 'os.open(here + "class/data", os.O_RDWR | os.O_NOFOLLOW)'
cannot 'import ctypes
libc = ctypes.CDLL(None, use_errno=True)
segment = libc.shmget(0, 4096, 0o600)
if segment < 0: raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
libc.shmctl(segment, 0, None)'

# The network.
touch ports
/usr/bin/python3 -c 'import os, signal, socket
tcp, udp = socket.create_server(("127.0.0.1", 0)), socket.socket(type=socket.SOCK_DGRAM)
udp.bind(("127.0.0.1", 0))
stream, hidden, packets = (socket.socket(socket.AF_UNIX, t) for t in (socket.SOCK_STREAM, socket.SOCK_STREAM, socket.SOCK_DGRAM))
stream.bind("class/stream"); hidden.bind("\0" + os.getcwd()); packets.bind("class/packets")
stream.listen(); hidden.listen()
print(tcp.getsockname()[1], udp.getsockname()[1], flush=True)
signal.pause()' >ports &
listener=$!
until read -r tcp udp <ports; do sleep 0.05; done
only_unconfined "socket.socket().connect(('127.0.0.1', $tcp))"
only_unconfined "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', $udp))"
only_unconfined 'socket.socket(socket.AF_UNIX).connect(here + "class/stream")'
only_unconfined 'socket.socket(socket.AF_UNIX).connect("\0" + here[:-1])'
only_unconfined 'socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", here + "class/packets")'
can 'import asyncio; asyncio.run(asyncio.sleep(0))'

# Other processes, and the environment.
only_unconfined "import resource; resource.prlimit($listener, resource.RLIMIT_CORE, (0, 0))"
cannot 'os.kill(int(open(f"/proc/{os.getppid()}/stat").read().split()[3]), 0)'
export TOKEN=hunter2
tries 1 'os.environ["TOKEN"]'
shows '--env NAME'
tries 1 'os.environ["TOKEN"]' --no-sandbox
can 'assert os.environ["TOKEN"] == "hunter2"' --env TOKEN
only_unconfined 'open(f"/proc/{os.getppid()}/environ").read()'
can 'assert "hunter2" not in open("/proc/self/environ").read()'
refuses 'a name alone' grade class/it.py --env TOKEN=x
tries 1 '1 / 0'
! grep -q confined "$out" || fail "an ordinary crash is put down to the sandbox"

# A kernel without Landlock, as a filter of the test's own makes this one seem.
cat >without_landlock.c <<'END'
#include <errno.h>
#include <seccomp.h>
#include <unistd.h>
int main(int count, char **words)
{
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
    return count < 2 || seccomp_load(rules) || execvp(words[1], words + 1);
}
END
cc without_landlock.c -lseccomp -o without_landlock
program class/right 'queensat encode "$1"'
expect 2 ./without_landlock queensat grade class/right --size 4
says '--no-sandbox'
expect 0 ./without_landlock queensat grade class/right --size 4 --no-sandbox
# Inside a sandbox, as in some containers, no second proxy is to be had.
can 'assert os.system(f"queensat grade {here}class/right --size 4 >&2") == 0'
[[ -z $(ls -A tmp) ]]
