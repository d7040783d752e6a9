// Driving from a place in the studio, with no traffic, no clock and no record.
#pragma once

#include "scanline/game_mode/screen.hpp"

namespace scanline {

class TestDrive {
public:
    TestDrive(const VenuePtr& venue, double distance, const ViewOptions& view);

    void step(Game& game, const Buttons& buttons);
    /// Carries on at the same place and speed, on a road that has changed.
    void moveTo(const VenuePtr& venue, const ViewOptions& view);

    [[nodiscard]] const Session& session() const { return session_; }

private:
    Session session_;
};

} // namespace scanline
