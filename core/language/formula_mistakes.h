#pragma once

#include "core/kernels/formula.h"

#include <QString>

namespace svmx {

/// What is wrong with a typed kernel, and where.
QString describe(const FormulaMistake& mistake);

/// The names that a typed kernel may use, and what they mean.
QString formulaVocabulary();

} // namespace svmx
