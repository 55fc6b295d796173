"""Calls LIBLINEAR's own library, since its command would also time reading rows and writing a model."""

from protocol import packed, read_input, serve, setting

import ctypes
import ctypes.util
from ctypes import POINTER, c_double, c_int, c_void_p

import numpy

path = ctypes.util.find_library("linear")
if path is None:
    raise ModuleNotFoundError("there is no liblinear library")
library = ctypes.CDLL(path)
if c_int.in_dll(library, "liblinear_version").value != 230:
    raise ModuleNotFoundError(f"{path} is not version 2.30, whose structures are declared here")


class Problem(ctypes.Structure):
    _fields_ = [("l", c_int), ("n", c_int), ("y", c_void_p), ("x", c_void_p), ("bias", c_double)]


class Parameter(ctypes.Structure):
    _fields_ = [
        ("solver_type", c_int), ("eps", c_double), ("C", c_double), ("nr_weight", c_int),
        ("weight_label", c_void_p), ("weight", c_void_p), ("p", c_double), ("init_sol", c_void_p),
    ]


class Model(ctypes.Structure):
    _fields_ = [
        ("param", Parameter), ("nr_class", c_int), ("nr_feature", c_int),
        ("w", POINTER(c_double)), ("label", POINTER(c_int)), ("bias", c_double),
    ]


library.train.restype = POINTER(Model)
stay_quiet = ctypes.CFUNCTYPE(None, c_void_p)(lambda _: None)
library.set_print_string_function(stay_quiet)

matrix = read_input()
columns, starts = matrix["columns"] + 1, numpy.array(matrix["starts"])
labels = numpy.array(matrix["labels"], float)
# Columns count from 1, and each row ends with the constant feature and then the index -1.
ends = numpy.repeat(starts[1:], 2)
entries = numpy.zeros(starts[-1] + len(ends), numpy.dtype([("index", "i4"), ("value", "f8")], align=True))
entries["index"] = numpy.insert(numpy.array(matrix["indices"]) + 1, ends, [columns, -1] * len(labels))
entries["value"] = numpy.insert(numpy.array(matrix["values"]), ends, [1, 0] * len(labels))
rows = entries.ctypes.data + entries.itemsize * (starts[:-1] + 2 * numpy.arange(len(labels)))
problem = Problem(len(labels), columns, labels.ctypes.data, rows.ctypes.data, 1)


def run(_, tolerance):
    parameter = Parameter(solver_type=int(setting), eps=tolerance, C=1)
    return library.train(ctypes.byref(problem), ctypes.byref(parameter)).contents


def answer(model):
    order = numpy.argsort(model.label[: model.nr_class])
    return packed(numpy.ctypeslib.as_array(model.w, (columns, model.nr_class))[:, order])


serve("LIBLINEAR 2.30", run, answer)
