#include "charts/formats/reach.h"
#include "engine/base/utf8_locale.h"
#include "game/library/songs/library.h"
#include "game/library/songs/pack_import.h"
#include "tests/game/library/song_files.h"

#include <archive.h>
#include <archive_entry.h>
#include <doctest/doctest.h>

#include <thread>
#include <vector>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

struct ZipEntry {
    std::string name;
    std::string bytes = "text";
    bool is_link = false;
};

struct PackHome : tests::LibraryHome {
    fs::path zip(const std::vector<ZipEntry>& entries, const char* name = "My Pack.SMZIP") const {
        const Utf8Locale locale;
        fs::path file = path() / name;
        const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                             archive_write_free);
        (file.extension() == ".7z" ? archive_write_set_format_7zip
                                   : archive_write_set_format_zip)(writer.get());
        archive_write_set_bytes_in_last_block(writer.get(), 1);
        archive_write_open_filename(writer.get(), utf8_of(file).c_str());
        for (const ZipEntry& entry : entries) {
            const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(),
                                                                                       archive_entry_free);
            archive_entry_set_pathname(header.get(), entry.name.c_str());
            archive_entry_set_mode(header.get(), (entry.is_link ? AE_IFLNK : AE_IFREG) | 0644);
            archive_entry_set_symlink(header.get(), entry.is_link ? entry.bytes.c_str() : nullptr);
            archive_entry_set_size(header.get(), entry.is_link ? 0 : std::ssize(entry.bytes));
            archive_write_header(writer.get(), header.get());
            archive_write_data(writer.get(), entry.bytes.data(), entry.bytes.size());
        }
        return file;
    }

    /// A zip that has these bytes for a name, and does not say what they are.
    fs::path zip_with_raw_name(const std::string& name) const {
        const std::string stand_in(name.size(), '@');
        std::string bytes = tests::read_file(zip({{stand_in}}));
        for (std::size_t place = 0; (place = bytes.find(stand_in)) != std::string::npos;) {
            bytes.replace(place, name.size(), name);
        }
        return write("Raw.zip", bytes);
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
}

TEST_CASE_FIXTURE(PackHome, "a folder installs as its archive would, under its whole name") {
    const fs::path pack = zip({{"曲/a.sm"}, {"empty.txt", ""}});
    const fs::path folder = path() / "Mr. Loose";
    fs::rename(import_pack(pack, path() / "aside").folder, folder);
    for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
        if (utf8_of(file.filename()).starts_with('.')) {
            fs::remove(file);
        }
    }
    CHECK(import_pack(folder, root).folder == root / "Mr. Loose");
    CHECK(tests::read_file(root / "Mr. Loose/曲/a.sm") == "text");
    CHECK_FALSE(import_pack(pack, root).is_new);
    fs::remove_all(root / "Mr. Loose");
    check_refused(folder, "more than 1 files", {.entries = 1});
}

TEST_CASE_FIXTURE(PackHome, "a pack installs with names that Windows forbids, and its charts find them") {
    const std::vector<std::string> names{"C:x.ogg", "Why?/<3 *|*.png", "Vol. 2.../aux.ogg",
                                         "nul",     "a.ogg:b",         "a.ogg"};
    std::vector<ZipEntry> entries;
    entries.reserve(names.size());
    for (const std::string& name : names) {
        entries.push_back({name, name});
    }
    const ImportedPack pack = import_pack(zip(entries, "Pack...zip"), root);
    REQUIRE(pack.problem.value_or("") == "");
    for (const std::string& name : names) {
        CHECK(tests::read_file(charts::Reach(pack.folder).file(name)) == name);
    }
}

TEST_CASE_FIXTURE(PackHome, "names are read as Windows wrote them") {
    // In Shift-JIS, the second byte of 表 is a backslash.
    const std::vector<std::pair<std::string, std::string>> names{
        {"\x96\xE9\x82\xCC\x82\xA4\x82\xBD/\x95\x5C\x8E\x86\x82\xCC\x8A\x47.ogg", "夜のうた/表紙の絵.ogg"},
        {"\x8D\x67\x98\x40\x89\xD8.ogg", "紅蓮華.ogg"},
        {"\x96\xE9\x8D\xF7.wav", "夜桜.wav"},
        {"\x95\x5C\\a.ogg", "表/a.ogg"},
        {"\x83\x5C\x83\x93\x83\x4F.ogg", "ソング.ogg"},
        {"caf\x82.ogg", "café.ogg"},
        {"Pok\x82mon.ogg", "Pokémon.ogg"},
        {"\x9AZone.ogg", "ÜZone.ogg"}};
    for (const auto& [raw, name] : names) {
        const fs::path folder = import_pack(zip_with_raw_name(raw), root).folder;
        CHECK(tests::read_file(folder / name) == "text");
    }
}

TEST_CASE_FIXTURE(PackHome, "7z, rar and Deflate64 install") {
    CHECK(is_pack("a.7z"));
    CHECK(tests::read_file(import_pack(zip({{"曲/a.sm"}}, "Seven.7z"), root).folder / "曲/a.sm") == "text");

    constexpr std::string_view stored_rar(
        "\x52\x61\x72\x21\x1A\x07\x00\xCF\x90\x73\x00\x00\x0D\x00\x00\x00\x00\x00\x00\x00\x77"
        "\x9A\x74\x00\x80\x26\x00\x04\x00\x00\x00\x04\x00\x00\x00\x02\xC7\xA7\x8B\x3B\x00\x00"
        "\x00\x21\x14\x30\x06\x00\x20\x00\x00\x00\x53\x5C\x61\x2E\x73\x6D\x74\x65\x78\x74\xC4"
        "\x3D\x7B\x00\x40\x07\x00",
        69);
    CHECK(is_pack("a.RAR"));
    CHECK(tests::read_file(import_pack(write("R.rar", stored_rar), root).folder / "S/a.sm") == "text");

    // Short Deflate data is Deflate64 too, so only the method in each header need change.
    std::string bytes = tests::read_file(zip({{"a", "first"}, {"empty", ""}, {"b", "second"}}));
    for (const auto& [signature, method_place] : {std::pair("PK\3\4", 8), std::pair("PK\1\2", 10)}) {
        bytes[bytes.rfind(signature) + method_place] = 9;
    }
    CHECK(tests::read_file(import_pack(write("Big.zip", bytes), root).folder / "b") == "second");
}

TEST_CASE_FIXTURE(PackHome, "archives inside a pack are unpacked, within its limits") {
    const std::string inner = tests::read_file(zip({{"Song/a.sm", std::string(600'000, '0')}}));
    const fs::path pack = zip({{"One.zip", inner}, {"More/Two.smzip", inner}, {"Broken.zip", "no zip"}});
    check_refused(pack, "more than 1 MiB", {.bytes = 1 << 20});
    check_refused(pack, "more than 4 files", {.entries = 4});
    std::string nest = inner;
    for (int depth = 0; depth < 4; ++depth) {
        nest = tests::read_file(zip({{"in.zip", nest}}, "Nest.zip"));
    }
    check_refused(path() / "Nest.zip", "more than 4 deep");

    const fs::path folder = import_pack(pack, root).folder;
    CHECK(fs::exists(folder / "One/Song/a.sm"));
    CHECK(fs::exists(folder / "More/Two/Song/a.sm"));
    CHECK_FALSE(fs::exists(folder / "One.zip"));
    CHECK(tests::read_file(folder / "Broken.zip") == "no zip");
}

TEST_CASE_FIXTURE(PackHome, "a pack installs once, and replaces nothing") {
    const std::vector<ZipEntry> songs{{"A/a.sm"}, {"B/b.sm"}};
    CHECK(import_pack(zip(songs), root).is_new);
    CHECK_FALSE(import_pack(zip(songs), root).is_new);

    SUBCASE("under any name, though it was edited") {
        fs::rename(root / "My Pack", root / "Mine");
        write(root / "Mine/A/a.sm", "edited");
        fs::remove_all(root / "Mine/B");
        CHECK(import_pack(zip(songs, "My Pack (1).7z"), root).folder == root / "Mine");
        CHECK(tests::read_file(root / "Mine/A/a.sm") == "edited");
        CHECK(fs::exists(root / "Mine/B/b.sm"));
        CHECK(std::distance(fs::directory_iterator(root), {}) == 1);
    }
    SUBCASE("a later edition adds its songs") {
        CHECK(import_pack(zip({{"A/a.sm"}, {"C/c.sm"}}), root).folder == root / "My Pack");
        CHECK(fs::exists(root / "My Pack/B/b.sm"));
        CHECK(fs::exists(root / "My Pack/C/c.sm"));
    }
    SUBCASE("another pack of that name is kept apart") {
        CHECK(import_pack(zip({{"A/a.sm", "next"}, {"B/b.sm"}}), root).folder == root / "My Pack (2)");
        CHECK(import_pack(zip({{"D/d.sm"}}), root).folder == root / "My Pack (3)");
        CHECK(tests::read_file(root / "My Pack/A/a.sm") == "text");
    }
}

TEST_CASE_FIXTURE(PackHome, "a pack cannot write outside its folder") {
    for (const std::string& name : {std::string("../../out"), std::string("a\\..\\..\\..\\out"),
                                    std::string("C:\\out"), (path() / "out").string()}) {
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
    library.rescan();
    library.add(zip({{"Song/a.sm", tests::simfile_titled("Packed")}}));
    while (library.progress()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    CHECK(library.catalogue()->songs().at(0).pack == "My Pack");
    CHECK(library.take_messages() == std::vector<std::string>{"Installed My Pack"});
}

} // namespace
} // namespace tutti::library
