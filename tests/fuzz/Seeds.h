#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace windfall::tests {

// Good inputs for the fuzzer to start from, made of the project's own files.

/// The path of a file in tests/formats.
QString frozenSample(const QString& name);
/// The contents of those whose names match.
QByteArrayList frozenSamples(const QString& pattern);
/// Small lessons that have every kind of step between them.
QStringList sampleLessonFolders();

QByteArrayList sceneSeeds();
QByteArrayList lessonSeeds();
QByteArrayList progressSeeds();
QByteArrayList tableSeeds();
QByteArrayList answerSeeds();
QByteArrayList recoverySeeds();

} // namespace windfall::tests
