"""Columns and labels are vectors, and a frame's width follows the columns taken from it."""

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.metrics import roc_curve
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import LabelEncoder
from sklearn.svm import SVC


def table():
    return pd.DataFrame(np.ones((6, 4)), columns=["a", "b", "c", "d"])


frame = table()
target = frame.pop("d").values  # shape: [6]
frame.drop("c", axis=1, inplace=True)
frame["score"] = np.ones((6, 1))
features = frame.values  # shape: [6, 3]
series = pd.Series(np.ones(5)).values  # shape: [5]
table()["scores"] = np.ones((6, 3))  # error: shape-mismatch "single column"
table()["short"] = np.ones(5)  # error: shape-mismatch "6 rows"
pd.Series(np.ones((6, 1)))  # error: rank-mismatch
pd.DataFrame({"id": np.arange(6), "score": np.ones((6, 1))})  # error: rank-mismatch
shorter = table()
shorter.drop(index=[0, 1], inplace=True)
shorter["score"] = np.ones(4)
narrower = table().drop(columns=["a", "z"], errors="ignore").values  # shape: [6, 3]

one_hot = np.eye(6, 3)
SVC().fit(features, np.arange(6).reshape(6, 1) % 2)
SVC().fit(features, one_hot)  # error: shape-mismatch "vector of targets"
folds = list(StratifiedKFold(2).split(features, one_hot))  # error: shape-mismatch "vector of labels"
LabelEncoder().fit([0, 1]).inverse_transform(one_hot)  # error: shape-mismatch "vector of labels"
roc_curve(np.arange(6) % 2, one_hot)  # error: shape-mismatch "vector of scores"

pca = PCA(2)
pca.n_components = 3
reduced = pca.fit_transform(np.eye(6, 5))  # shape: [6, 3]
restored = pca.inverse_transform(reduced)  # shape: [6, 5]
PCA(4).fit_transform(one_hot)  # error: shape-mismatch "4 components"
