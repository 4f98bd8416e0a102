#pragma once

// Each reader takes UTF-8 text and throws an `Error` that names the line at fault.

#include "core/data/table.h"

#include <QByteArray>
#include <QString>

#include <stop_token>

namespace svmx {

/// Tells the format from the content. An empty `encoding` means the byte-order mark's, or UTF-8.
Table readTable(const QByteArray& bytes, const QString& encoding = {}, const std::stop_token& stop = {});

/// CSV, TSV and space-separated text, with or without a header, titles and comments.
Table readDelimited(std::string_view text, const std::stop_token& stop);

bool isArff(std::string_view text);
Table readArff(std::string_view text, const std::stop_token& stop);

bool isLibsvm(std::string_view text);
/// Feature i becomes column i, counting from 1, and the label comes last.
Table readLibsvm(std::string_view text, const std::stop_token& stop);

} // namespace svmx
