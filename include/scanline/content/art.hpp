// Loads what is seen and heard.
#pragma once

#include "scanline/audio/mixer.hpp"
#include "scanline/content/course.hpp"

#include <functional>
#include <set>

namespace scanline {

/// Lets go of art that is about to be replaced.
using MakeRoom = std::function<void()>;

/// It loads no sprite again that some Looks still holds.
class ArtStore {
public:
    /// `makeRoom` is called once what is already loaded is held, and before the rest is.
    Looks looksOf(const Course& course, const MakeRoom& makeRoom = [] {});
    /// For any object of a Course's catalogue, whether or not its road has one.
    SpritePtr spriteOf(const Course& course, const std::string& picture);
    std::shared_ptr<const ScreenArt> screenArt();

private:
    /// For each picture, where its sprite is wanted.
    using Orders = std::map<std::pair<std::string, Border>, std::set<SpritePtr*>>;

    void fill(const Course& course, const Orders& orders, const MakeRoom& makeRoom);

    std::map<std::pair<std::string, Border>, std::weak_ptr<const Sprite>> sprites_;
    std::shared_ptr<const ScreenArt> screenArt_;
};

Canvas loadIcon();

/// In the order of their clips.
std::vector<std::string> listNamedSounds();

/// A mixer whose clips and tunes are in the order of view/sound_cues.hpp.
std::unique_ptr<Mixer> loadMixer();

} // namespace scanline
