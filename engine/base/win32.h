#pragma once

#include <windows.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

/// What the `_windows.cpp` twins share. No other file may include this.
namespace tutti::win32 {

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

/// Windows counts time in units of 100 ns.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

inline std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

inline Ticks ticks_of(FILETIME time) {
    return Ticks(joined(time.dwHighDateTime, time.dwLowDateTime));
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Opens a file or folder that exists, and forbids other programs nothing. Null if it cannot.
inline Handle open_existing(const std::filesystem::path& path, DWORD access = 0, DWORD flags = 0) {
    HANDLE handle = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// The text from a call that fills a buffer and returns the length. Empty if the call fails.
template <typename Fill>
std::wstring text_from(Fill fill) {
    std::wstring text(MAX_PATH, L'\0');
    for (;;) {
        const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
        if (length < text.size()) {
            return text.substr(0, length);
        }
        text.resize(text.size() + length);
    }
}

/// Empty if it is not set.
inline std::wstring variable(const wchar_t* name) {
    return text_from([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(name, text, size); });
}

/// Takes a `FOLDERID_` constant. Empty if the user has no such folder.
std::filesystem::path known_folder(const GUID& id);

/// Bytes that are not UTF-8 become U+FFFD.
std::wstring widen(std::string_view text);

/// A job whose processes, and any that they start, end when it is closed.
inline Handle make_job() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace tutti::win32
