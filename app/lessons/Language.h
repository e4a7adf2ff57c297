#pragma once

#include <QStringList>

namespace windfall::app {

/// The codes of the languages that are built in, such as "en".
QStringList availableLanguages();

/// Installs Windfall's and Qt's translations, and makes the language's locale the default. An empty code
/// follows the system. Call it once, before any text is read. Throws InputError on a code that is not built
/// in.
void installLanguage(const QString& code = {});

/// Translates a "label" or "title" from a scene file, its stage or the list of playgrounds.
QString translateLabel(const QString& text);

/// Translates text from a lesson's lesson.json, or from course.json if the id is empty.
QString translateLessonText(const QString& lessonId, const QString& text);

/// Whether a translation context is one of those that the two functions above use.
bool isDataContext(const QString& context);

} // namespace windfall::app
