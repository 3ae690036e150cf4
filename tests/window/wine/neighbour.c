// Another Windows program, for what cannot be done to the game from outside Wine.
//
//     neighbour lock FILE        locks it as a game does, says so, and waits for its input to end
//     neighbour icons FILE       prints the number of icons that Explorer would find in it
//     neighbour press KEY...     each is a virtual key and a scan code in hex, as 24:47
//     neighbour run COMMAND...   runs it, and exits with the status that Windows gives it

#include <stdio.h>
#include <string.h>
#include <windows.h>

static int lock(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_ALWAYS, 0, NULL);
    OVERLAPPED start = {0};
    if (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, MAXDWORD, MAXDWORD, &start)) return 1;
    puts("locked");
    fflush(stdout);
    while (getchar() != EOF) {}
    return 0;
}

static int press(char **keys) {
    for (; *keys; keys++) {
        unsigned key, scan_code;
        if (sscanf(*keys, "%x:%x", &key, &scan_code) != 2) return 2;
        keybd_event(key, scan_code, 0, 0);
        keybd_event(key, scan_code, KEYEVENTF_KEYUP, 0);
    }
    return 0;
}

// Wine now and then loses the status of a program that ends with several threads. This has one.
static int run(void) {
    wchar_t *command = wcsstr(GetCommandLineW(), L" run ") + wcslen(L" run ");
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION child;
    DWORD status = 127;
    if (CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return status;
}

int main(int count, char **words) {
    if (count < 3) return 2;
    if (!strcmp(words[1], "lock")) return lock(words[2]);
    if (!strcmp(words[1], "press")) return press(words + 2);
    if (!strcmp(words[1], "run")) return run();
    if (strcmp(words[1], "icons")) return 2;
    printf("%u", ExtractIconExA(words[2], -1, NULL, NULL, 0));
    return 0;
}
