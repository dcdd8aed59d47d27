#include "tests/benchmarks/synthetic_charts.h"

#include "engine/graphics/image.h"

#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <random>

namespace tutti::benchmark {
namespace {

namespace fs = std::filesystem;

constexpr double song_ms = 200'000;

struct FunkinNote {
    double ms = 0;
    int lane = 0;
    bool player = true;
    int length_ms = 0;
};

FunkinNote funkin_note(std::int64_t index, std::int64_t notes, Shape shape) {
    const auto time_of = [&](std::int64_t place) {
        return song_ms * static_cast<double>(place) / static_cast<double>(notes);
    };
    if (shape == Shape::even) {
        return {time_of(index), static_cast<int>(index % 4)};
    }
    const std::int64_t distinct = index / 4;
    const double step_back_ms = distinct % 3301 == 3300 ? 400 : 0;
    return {.ms = std::max(time_of(distinct * 4) - step_back_ms, 0.0),
            .lane = static_cast<int>(distinct % 4),
            .player = distinct % 25 == 0,
            .length_ms = distinct % 51 == 0 ? 2000 : 0};
}

std::string_view name_of(Shape shape) {
    return shape == Shape::even ? "even" : "spam";
}

} // namespace

template <typename Write>
fs::path SyntheticCharts::once(const fs::path& name, Write&& write) {
    fs::path file = folder_ / name;
    if (!fs::exists(file)) {
        fs::create_directories(file.parent_path());
        auto out = fmt::output_file(file.string());
        write(out);
    }
    return file;
}

fs::path SyntheticCharts::ssc(std::int64_t notes) {
    return once(fmt::format("ssc-{}/song.ssc", notes), [&](fmt::ostream& out) {
        // A bar has no finer rows than 192, so the tempo rises with the count.
        const std::int64_t rows_in_bar = notes <= 2000 ? 8 : 192;
        const double bpm =
            static_cast<double>(notes) / static_cast<double>(rows_in_bar) * 4 * 60'000 / song_ms;
        out.print("#TITLE:Even;#BPMS:0={};#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Challenge;#NOTES:\n",
                  bpm);
        for (std::int64_t row = 0; row < notes || row % rows_in_bar != 0; ++row) {
            const int cells = row < notes ? 8 >> (row % 4) : 0;
            out.print("{}{:04b}\n", row > 0 && row % rows_in_bar == 0 ? ",\n" : "", cells);
        }
        out.print(";\n");
    });
}

fs::path SyntheticCharts::psych(std::int64_t notes, Shape shape) {
    return once(fmt::format("psych-{}-{}/song.json", name_of(shape), notes), [&](fmt::ostream& out) {
        constexpr std::int64_t sections = 100;
        out.print(R"({{"song":{{"song":"Even","bpm":120,"speed":1.42,"format":"psych_v1","notes":[)");
        for (std::int64_t section = 0; section < sections; ++section) {
            out.print(R"({}{{"mustHitSection":true,"sectionNotes":[)", section > 0 ? "," : "");
            const std::int64_t first = notes * section / sections;
            for (std::int64_t index = first; index < notes * (section + 1) / sections; ++index) {
                const FunkinNote note = funkin_note(index, notes, shape);
                out.print("{}[{:.4f},{},{}]", index > first ? "," : "", note.ms,
                          note.lane + (note.player ? 0 : 4), note.length_ms);
            }
            out.print("]}}");
        }
        out.print("]}}}}\n");
    });
}

fs::path SyntheticCharts::layered_stage(int layers) {
    const fs::path mod = fmt::format("layers-{}", layers);
    once(mod / "stages/stage.lua", [&](fmt::ostream& out) {
        // Gradients with a grain, which compress about as painted scenery does.
        engine::Image layer{{2560, 1440}};
        std::minstd_rand grain; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run measures the same picture.
        for (int y = 0; y < layer.size.height; ++y) {
            for (int x = 0; x < layer.size.width; ++x) {
                for (const int part :
                     {x / 11, y / 6, (x + y) / 17 + (grain() % 8 == 0 ? 3 : 0), 255 - x / 20}) {
                    layer.pixels.push_back(static_cast<std::uint8_t>(part));
                }
            }
        }
        for (int index = 0; index < layers; ++index) {
            engine::save_png(layer, folder_.write(mod / fmt::format("images/{}.png", index), ""));
            out.print("makeLuaSprite('{0}', '{0}', -640, -360) addLuaSprite('{0}')\n", index);
        }
    });
    return once(mod / "data/song/song.json", [](fmt::ostream& out) {
        out.print(R"({{"song":{{"bpm":120,"stage":"stage","notes":[{{"sectionNotes":[[{},0,0]]}}]}}}})",
                  song_ms);
    });
}

fs::path SyntheticCharts::cbin(std::int64_t notes, Shape shape) {
    const fs::path folder = fmt::format("cbin-{}-{}", name_of(shape), notes);
    const fs::path header = once(folder / "header.txt", [&](fmt::ostream& out) {
        out.print("Title: Even\nSpeed: 0.64\nBPM: 120\nTime Signature: 4/4\nMania: 4\n");
        std::ofstream chart(folder_ / folder / "chart.cbin", std::ios::binary);
        for (std::int64_t index = 0; index < notes; ++index) {
            const FunkinNote note = funkin_note(index, notes, shape);
            const auto word = static_cast<std::uint64_t>(note.ms * 100) << 23U |
                              static_cast<std::uint64_t>(note.length_ms / 5) << 10U |
                              static_cast<std::uint64_t>(note.lane) << 6U | (note.player ? 1U : 0U);
            chart.write(reinterpret_cast<const char*>(&word), sizeof word);
        }
    });
    return header.parent_path();
}

fs::path SyntheticCharts::sif() {
    return once("sif/song.json", [](fmt::ostream& out) {
        for (int index = 0; index < 700; ++index) {
            const int moment = index - (index + 4) / 5;
            out.print(
                R"({}{{"timing_sec":{:.3f},"position":{},"effect":{},"effect_value":0.4,"notes_attribute":1}})",
                index > 0 ? "," : "[", 2 + moment * 0.21, 1 + index * 4 % 9, index % 12 == 0 ? 3 : 1);
        }
        out.print("]\n");
    });
}

fs::path SyntheticCharts::mania(int velocities) {
    return once(fmt::format("mania-{}/map.osu", velocities), [&](fmt::ostream& out) {
        constexpr int notes = 3000;
        constexpr int length_ms = 200'000;
        out.print(
            "osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize: 7\n[TimingPoints]\n0,400\n");
        for (int change = 0; change < velocities; ++change) {
            out.print("{:.3f},{},4,1,0,100,0\n", 1.0 * length_ms * change / velocities,
                      -60 - change % 5 * 30);
        }
        out.print("[HitObjects]\n");
        for (int index = 0; index < notes; ++index) {
            const int time = length_ms * index / notes;
            const int x = index * 3 % 7 * 73 + 36;
            out.print("{},192,{},{}\n", x, time,
                      index % 5 == 0 ? fmt::format("128,0,{}:", time + 300) : "1,0");
        }
    });
}

fs::path SyntheticCharts::scroll_groups(int groups, std::int64_t notes) {
    return once(fmt::format("groups-{}-{}/song.txt", groups, notes), [&](fmt::ostream& out) {
        constexpr std::array speeds{1.0, -1.0, 2.0, 0.0, 0.5};
        out.print("EXPERT_LEVEL_30 1#0:4:120\n");
        for (int group = 0; group < groups; ++group) {
            out.print("G{}", group);
            for (int change = 0; change < 40; ++change) {
                out.print(" >{:.3f}@{}", change * 5 + group * 0.004,
                          speeds.at((group + change) % speeds.size()));
            }
            out.print("\n");
        }
        for (std::int64_t index = 0; index < notes; ++index) {
            out.print("{:.4f}@O{}G{}\n", funkin_note(index, notes, Shape::even).ms / 1000, index % 9 - 4,
                      index % groups);
        }
    });
}

fs::path SyntheticCharts::ordinary_dance() {
    const fs::path real = "../shared/corpus/stepmania/plain-goin-under/Goin' Under.sm";
    const fs::path source = fs::exists(real) ? real : ssc(1000);
    return once("dance" / source.filename(), [&](fmt::ostream& out) {
        out.print("{}", tests::read_file(source));
        fs::copy_file("assets/demos/dance/Night Circuit/jacket.jpg", folder_ / "dance/background.jpg");
    });
}

fs::path SyntheticCharts::library(int songs) {
    const fs::path song = ordinary_dance();
    const fs::path folder = fmt::format("library-{}", songs);
    for (int index = 0; index < songs; ++index) {
        once(folder / std::to_string(index) / song.filename(),
             [&](fmt::ostream& out) { out.print("{}", tests::read_file(song)); });
    }
    return folder_ / folder;
}

fs::path SyntheticCharts::collection(int songs, Collection kind) {
    const fs::path top = fmt::format("collection-{}-{}", songs, static_cast<int>(kind));
    std::string titles = "{";
    for (int index = 0; index < songs; ++index) {
        const std::string name = fmt::format("Song{}", index);
        const bool is_apart = kind == Collection::folder_each || kind == Collection::mod_each;
        const fs::path folder = is_apart ? top / name : top;
        if (kind == Collection::dump) {
            folder_.write(folder / fmt::format("{}_3.json", index),
                          R"([{"type":"BPM","bpm":120,"beat":0},{"type":"Single","lane":1,"beat":1}])");
            titles += fmt::format(R"("{}":{{"musicTitle":["{}"]}},)", index, name);
        } else if (kind == Collection::mod_each || kind == Collection::one_mod) {
            folder_.write(folder / "data" / name / (name + ".json"),
                          R"({"song":{"bpm":120,"notes":[{"sectionNotes":[[500,0,0]]}]}})");
            folder_.write(folder / "songs" / name / "Inst.ogg", "");
        } else {
            folder_.write(folder / (name + ".sm"), "#BPMS:0=120;#NOTES:dance-single::Easy:1::\n1000\n;");
            folder_.write(folder / (name + ".ogg"), "");
            folder_.write(folder / (name + "-bg.png"), "");
        }
    }
    folder_.write(top / "songs.json", titles + "}");
    return folder_ / top;
}

} // namespace tutti::benchmark
