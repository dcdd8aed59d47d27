#pragma once

#include "charts/formats/reach.h"

#include <map>
#include <span>

namespace tutti::charts::mania {

/// The files that a map can name: those of its folder, or of the archive that it is in. An empty path means
/// not found.
class MapFiles {
public:
    explicit MapFiles(const Reach& reach) : reach_(&reach) {}
    explicit MapFiles(std::span<const std::filesystem::path> archived);

    std::filesystem::path file(std::string_view name) const;
    /// That file, or else a sound whose name differs only in its extension, which may be left out.
    std::filesystem::path sound(std::string_view name) const;
    /// The first by name; none in a heap of many songs. `extension` is in lower case.
    std::filesystem::path first_with(std::string_view extension) const;

    /// What `make` gives. The maps of one folder or archive ask only once.
    template <typename Value, typename Make>
    std::shared_ptr<const Value> once(std::string_view key, Make make) const {
        if (reach_ != nullptr) {
            return reach_->once_for_folder<Value>({}, key, make);
        }
        std::shared_ptr<const void>& value = remembered_[std::string(key)];
        if (!value) {
            value = std::make_shared<const Value>(make());
        }
        return std::static_pointer_cast<const Value>(value);
    }

private:
    /// Null for an archive.
    const Reach* reach_ = nullptr;
    /// By `name_key`.
    std::map<std::string, std::filesystem::path> archived_;
    mutable std::map<std::string, std::shared_ptr<const void>> remembered_;
};

} // namespace tutti::charts::mania
