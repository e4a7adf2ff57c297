#pragma once

#include "app/writer/SceneWords.h"

namespace windfall::app {

// The changes that a teacher makes to the contents of a lesson file. Each leaves all else as it was.

/// A lesson of one step on a scene.
Json newLesson(const Json& scene, const QString& title);
/// Spells each key that the writer knows as the writer does, since the reader takes them in any case.
/// Throws InputError unless there are lists of steps of a size that can be shown.
void tidyKeys(Json& document, const QString& file);

/// Each gives the step to show next. A prediction comes with the step that observes it.
JsonPath addStep(Json& document, const QString& kind, const JsonPath& after);
JsonPath duplicateStep(Json& document, const JsonPath& step);
/// Steps that build on it take over what they had from it.
JsonPath removeStep(Json& document, const JsonPath& step);
JsonPath moveItem(Json& document, const JsonPath& item, int by);

/// A blank value takes the key away, unless the key must stay.
void setField(Json& document, const Field& field, const JsonPath& path, const Json& value);
/// Adds to a list, or to the named values. Gives its place.
JsonPath addItem(Json& document, const Field& field, const JsonPath& list, Json starter);
void removeItem(Json& document, const JsonPath& item);
void makeRight(Json& document, const JsonPath& option);

/// Gives the name of the value in `list` ("values" or "measure") that reads a quantity, which it adds if need
/// be.
QString valueReading(Json& document, const JsonPath& step, const QString& list,
                     const NamedQuantity& quantity);
/// Renames it in every text and formula too. Gives why it cannot be done, or nothing.
QString renameValue(Json& document, const JsonPath& value, const QString& name);
/// Gives the id of a graph of one quantity, which it adds to the step's scene if need be.
QString graphOf(Json& document, const JsonPath& step, const SceneWords& scene, const NamedQuantity& quantity);

/// Gives a wrong answer an idea of its own in these words, or none if they are blank.
void wordIdea(Json& document, const JsonPath& use, const QString& words);
/// Lets it name an idea that the lesson has, or none. An idea that nothing names any more is dropped.
void chooseIdea(Json& document, const JsonPath& use, const QString& id);

} // namespace windfall::app
