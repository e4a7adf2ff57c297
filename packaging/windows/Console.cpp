// On Windows a program with a window starts without a console. This joins the one that it was started from,
// if any, so that the subcommands can print there.

#include <windows.h>

#include <cstdio>

namespace {

bool isRedirected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

class ParentConsole {
public:
    ParentConsole() {
        const bool outputRedirected = isRedirected(STD_OUTPUT_HANDLE);
        const bool errorsRedirected = isRedirected(STD_ERROR_HANDLE);
        if ((outputRedirected && errorsRedirected) || AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
            return;
        }
        m_oldCodePage = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        FILE* reopened = nullptr;
        if (!outputRedirected) {
            freopen_s(&reopened, "CONOUT$", "w", stdout);
        }
        if (!errorsRedirected) {
            freopen_s(&reopened, "CONOUT$", "w", stderr);
        }
    }

    ParentConsole(const ParentConsole&) = delete;
    ParentConsole& operator=(const ParentConsole&) = delete;

    ~ParentConsole() {
        if (m_oldCodePage != 0) {
            std::fflush(nullptr);
            SetConsoleOutputCP(m_oldCodePage);
        }
    }

private:
    UINT m_oldCodePage = 0;
};

const ParentConsole parentConsole;

} // namespace
