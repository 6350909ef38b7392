import copy
import weakref

import numpy as np


class Events:
    def __init__(self, store):
        self.store = store

    def __copy__(self):
        return Events(dict(self.store))


whole = Events({"times": np.ones(10)})
part = copy.copy(whole)
part.store["times"] = np.ones(4)
untouched = whole.store["times"]  # shape: [10]
copied = copy.copy([untouched])[0]  # shape: [10]

weakref.ref(whole)().store["times"] = np.ones(6)
through_reference = whole.store["times"]  # shape: [6]
weakref.proxy(whole).store["times"] = np.ones(7)
through_proxy = whole.store["times"]  # shape: [7]
