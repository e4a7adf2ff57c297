#pragma once

#include "app/classroom/ClassWork.h"

namespace windfall::app {

/// What the class view shows, as lines of text with nothing in them that a terminal would obey.
QStringList classReport(const ClassWork& work);

} // namespace windfall::app
