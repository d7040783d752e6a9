#include "readers.hpp"

#include "scanline/content/png.hpp"

#include <fmt/format.h>

namespace scanline {
namespace {

// The limits on an author's pictures.
constexpr int largestOwnSide = 4096;
constexpr std::size_t mostOwnPixels = 16'000'000;
constexpr std::size_t mostOwnPictures = 64;

std::string unknownPicture(const std::string& name) {
    std::vector<std::string> shipped;
    for (const auto& entry : std::filesystem::directory_iterator(dataFolder() / "sprites")) {
        shipped.push_back(entry.path().stem().string());
    }
    std::ranges::sort(shipped);
    const std::vector<std::string_view> names(shipped.begin(), shipped.end());
    return fmt::format("{}; the name of a file of your own ends in .png",
                       nearestName(name, names) ? unknownName("picture", name, names)
                                                : fmt::format("unknown picture `{}`", name));
}

} // namespace

bool isPlainName(std::string_view name) {
    return !name.empty() && name.size() <= 60 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
               std::string_view::npos;
}

std::string PictureReader::operator()(const Value& value) {
    std::string name = value.text();
    if (!value.is(JsonType::Text)) {
        return "";
    }
    if (course_ != nullptr && canonical(name).ends_with(".png")) {
        try {
            loadOwn(name);
            return name;
        } catch (const ContentError& error) {
            value.fault(fmt::format("`{}`: {}", name, error.cause()));
            return "";
        }
    }
    name = canonical(name);
    if (!isPlainName(name) || !std::filesystem::exists(pictureFile(name))) {
        value.fault(unknownPicture(name));
        return "";
    }
    return name;
}

bool PictureReader::isPaleBehindPanel(const ObjectType& type) const {
    if (course_ == nullptr || !course_->pictures.contains(type.picture) ||
        !course_->pictures.at(type.picture)) {
        return false;
    }
    const Canvas& picture = *course_->pictures.at(type.picture);
    const auto [width, height] = picture.size();
    const double pixelsPerMetre = width / type.width;
    const auto within = [](double place, int count) {
        return static_cast<int>(std::clamp(place, 0.0, count - 1.0));
    };
    constexpr int samples = 16;
    const int y = within(height - type.panel.middle * pixelsPerMetre, height);
    double light = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const double across = ((sample + 0.5) / samples - 0.5) * type.panel.width;
        const Colour colour =
            rgb(picture.at(within(width / 2.0 + across * pixelsPerMetre, width), y));
        light += double{0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue} / samples;
    }
    return light > 0.6;
}

void PictureReader::loadOwn(const std::string& name) {
    if (course_->pictures.contains(name)) {
        return;
    }
    if (course_->pictures.size() == mostOwnPictures || pixels_ > mostOwnPixels) {
        throw ContentError(
            name, "a circuit's own pictures are limited to 64, of 16 million pixels in all");
    }
    course_->pictures[name] = nullptr;
    auto picture =
        std::make_shared<const Canvas>(decodePng(course_->files.takePicture(name), largestOwnSide));
    pixels_ += picture->pixels().size();
    if (pixels_ > mostOwnPixels) {
        throw ContentError(name,
                           "this takes the circuit's pictures over the limit of 16 million pixels");
    }
    course_->pictures[name] = std::move(picture);
}

} // namespace scanline
