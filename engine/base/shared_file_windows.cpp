#include "engine/base/host_clock.h"
#include "engine/base/shared_file.h"
#include "engine/base/win32.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace tutti {
namespace {

/// Waits for a program that has the file to itself, as an editor or a virus scanner has for a moment.
win32::Handle open_to_read(const std::filesystem::path& file) {
    const HostTime deadline = HostClock::now() + std::chrono::seconds(2);
    for (;;) {
        win32::Handle handle = win32::open_existing(file, GENERIC_READ);
        if (handle || GetLastError() != ERROR_SHARING_VIOLATION || HostClock::now() > deadline) {
            return handle;
        }
        HostClock::sleep_for(std::chrono::milliseconds(5));
    }
}

/// Tells one save of a file from the next. It has no file index, which some network drives make up at each
/// opening.
struct Edition {
    std::streamoff size = 0;
    win32::Ticks written{};

    explicit Edition(const win32::Handle& file) {
        BY_HANDLE_FILE_INFORMATION facts{};
        GetFileInformationByHandle(file.get(), &facts);
        size = static_cast<std::streamoff>(win32::joined(facts.nFileSizeHigh, facts.nFileSizeLow));
        written = win32::ticks_of(facts.ftLastWriteTime);
    }
    bool operator==(const Edition&) const = default;
};

/// Opens the file anew for each read. However a handle is shared, while it is open the usual way of renaming
/// over the file fails, and so does moving its folder. Once the file is saved again, no more of it comes.
class BrieflyOpened final : public std::streambuf {
public:
    explicit BrieflyOpened(std::filesystem::path file) : file_(std::move(file)) {}

private:
    int_type underflow() override {
        setg(buffer_.data(), buffer_.data(), buffer_.data() + read(buffer_.data(), std::ssize(buffer_)));
        return gptr() < egptr() ? traits_type::to_int_type(*gptr()) : traits_type::eof();
    }

    std::streamsize xsgetn(char* bytes, std::streamsize count) override {
        if (count < std::ssize(buffer_)) {
            return std::streambuf::xsgetn(bytes, count);
        }
        seekoff(0, std::ios::cur, std::ios::in);
        return read(bytes, count);
    }

    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode which) override {
        if (from == std::ios::end) {
            return seekpos(edition_ || open_edition() ? edition_->size + offset : -1, which);
        }
        return seekpos(offset + (from == std::ios::cur ? next_ - (egptr() - gptr()) : 0), which);
    }

    pos_type seekpos(pos_type place, std::ios::openmode /*which*/) override {
        if (off_type(place) < 0) {
            return off_type(-1);
        }
        next_ = place;
        setg(nullptr, nullptr, nullptr);
        return place;
    }

    /// Null unless the file is as it was when it was first read.
    win32::Handle open_edition() {
        win32::Handle file = open_to_read(file_);
        if (file && !edition_) {
            edition_.emplace(file);
            return file;
        }
        return file && Edition(file) == *edition_ ? std::move(file) : nullptr;
    }

    std::streamsize read(char* bytes, std::streamsize count) {
        const win32::Handle file = open_edition();
        DWORD done = 0;
        if (file && SetFilePointerEx(file.get(), {.QuadPart = next_}, nullptr, FILE_BEGIN) != 0) {
            ReadFile(file.get(), bytes, static_cast<DWORD>(std::min<std::streamsize>(count, MAXDWORD)), &done,
                     nullptr);
        }
        next_ += done;
        return done;
    }

    std::filesystem::path file_;
    std::optional<Edition> edition_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{32} << 10U);
    /// Where in the file the buffered bytes end.
    off_type next_ = 0;
};

} // namespace

std::unique_ptr<std::streambuf> open_shared(const std::filesystem::path& file) {
    return open_to_read(file) ? std::make_unique<BrieflyOpened>(file) : nullptr;
}

} // namespace tutti
