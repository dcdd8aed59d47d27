#pragma once

#include "engine/base/problem.h"
#include "game/library/packs/unpack.h"

#include <filesystem>
#include <stop_token>

namespace tutti::library {

struct ImportedPack {
    /// If set, the player's songs are as they were.
    Problem problem;
    std::filesystem::path folder;
    /// False if the folder had every file of it already.
    bool is_new = true;
};

/// By extension: see `charts::is_pack_name`.
bool is_pack(const std::filesystem::path& file);

/// Unpacks into a new folder in `parent`, named after the pack. If the pack is there already, its folder only
/// gains the files that it lacks: no file is ever replaced.
ImportedPack import_pack(const std::filesystem::path& pack, const std::filesystem::path& parent,
                         const PackLimits& limits = {}, const std::stop_token& stop = {});

} // namespace tutti::library
