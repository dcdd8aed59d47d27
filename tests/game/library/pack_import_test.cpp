#include "engine/base/utf8_locale.h"
#include "game/library/songs/library.h"
#include "game/library/songs/pack_import.h"
#include "tests/game/library/song_files.h"

#include <archive.h>
#include <archive_entry.h>
#include <doctest/doctest.h>

#include <thread>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

struct ZipEntry {
    std::string name;
    std::string bytes = "text";
    bool is_link = false;
};

struct PackHome : tests::LibraryHome {
    fs::path zip(const std::vector<ZipEntry>& entries) const {
        const Utf8Locale locale;
        fs::path file = path() / "My Pack.SMZIP";
        const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                             archive_write_free);
        archive_write_set_format_zip(writer.get());
        archive_write_set_bytes_in_last_block(writer.get(), 1);
        archive_write_open_filename(writer.get(), file.c_str());
        for (const ZipEntry& entry : entries) {
            const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(),
                                                                                       archive_entry_free);
            archive_entry_set_pathname(header.get(), entry.name.c_str());
            archive_entry_set_mode(header.get(), (entry.is_link ? AE_IFLNK : AE_IFREG) | 0644);
            archive_entry_set_symlink(header.get(), entry.is_link ? entry.bytes.c_str() : nullptr);
            archive_write_header(writer.get(), header.get());
            archive_write_data(writer.get(), entry.bytes.data(), entry.bytes.size());
        }
        return file;
    }

    /// Checks that the refusal names its cause and leaves nothing behind.
    void check_refused(const fs::path& pack, std::string_view cause, const PackLimits& limits = {},
                       const std::stop_token& stop = {}) const {
        const std::string problem = import_pack(pack, root, limits, stop).problem.value_or("");
        CHECK_MESSAGE(problem.find(cause) != std::string::npos, problem);
        CHECK(fs::is_empty(root));
    }
};

TEST_CASE_FIXTURE(PackHome, "a pack unpacks into a new folder of its name") {
    const fs::path pack = zip({{"曲/a.sm"}, {"Old\\b..sm"}});
    CHECK(is_pack(pack));
    CHECK(import_pack(pack, root).folder == root / "My Pack");
    CHECK(tests::read_file(root / "My Pack/曲/a.sm") == "text");
    CHECK(fs::exists(root / "My Pack/Old/b..sm"));
    CHECK(import_pack(pack, root).folder == root / "My Pack (2)");
}

TEST_CASE_FIXTURE(PackHome, "a pack cannot write outside its folder") {
    for (const std::string& name : {std::string("../../out"), std::string("a\\..\\..\\..\\out"),
                                    std::string("C:out"), (path() / "out").string()}) {
        check_refused(zip({{"fine"}, {name}}), "outside its folder");
    }
    check_refused(zip({{"link", path().string(), true}, {"link/out"}}), "is a link");
    CHECK_FALSE(fs::exists(path() / "out"));
}

TEST_CASE_FIXTURE(PackHome, "a pack that is too large, damaged or cancelled leaves nothing") {
    const fs::path pack = zip({{"a", std::string(700'000, '0')}, {"b", std::string(700'000, '0')}});
    check_refused(pack, "more than 1 MiB", {.bytes = 1 << 20});
    check_refused(pack, "more than 1 files", {.entries = 1});
    std::stop_source stop;
    stop.request_stop();
    check_refused(pack, "cancelled", {}, stop.get_token());
    const std::string bytes = tests::read_file(pack);
    check_refused(write("cut.zip", bytes.substr(0, bytes.size() / 2)), "cut.zip was not installed");
    check_refused(write("text.zip", "no zip"), "text.zip was not installed");
}

TEST_CASE_FIXTURE(PackHome, "a dropped pack joins the library") {
    Library library(folders, added);
    library.add(zip({{"Song/a.sm", tests::simfile_titled("Packed")}}));
    while (library.progress()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    CHECK(library.catalogue()->songs().at(0).pack == "My Pack");
    CHECK(library.take_messages() == std::vector<std::string>{"installed My Pack"});
}

} // namespace
} // namespace tutti::library
