# Estimators take a table of samples by features, and after `fit` only that many features.

sklearn._Estimator:
  class: |
    _features = None
    def __init__(self, *args, **kwargs):
        self._options = kwargs
        self._first = args[0] if args else None
    def _table(self, X):
        X = expect_rank(numpy.asarray(X), 2, says='takes a table of samples by features, but gets {0}')
        if self._features is not None:
            expect_axis(X, 1, self._features, says='was fitted on {expected} features, but is given {actual}')
        return X
    def fit(self, X, y=None, *args, **kwargs):
        self._features = None
        self._features = size(self._table(X), 1)
        sklearn._same_samples(X, y)
        self._target = y
        return self
    def fit_transform(self, X, y=None):
        return self.fit(X, y).transform(X)
    def score(self, X, y=None, **_):
        sklearn._same_samples(self._table(X), y)
        return any_float()

sklearn.preprocessing.$NAME:
  each: [StandardScaler, MinMaxScaler, RobustScaler, MaxAbsScaler, Normalizer, PowerTransformer, QuantileTransformer]
  extends: sklearn._Estimator
  class: |
    def transform(self, X):
        return numpy.linalg._real(self._table(X))
    # Some multiply in place by their scales, which broadcasts.
    def inverse_transform(self, X):
        return numpy.linalg._real(numpy.asarray(X))

sklearn.decomposition.$NAME:
  each: [PCA, TruncatedSVD]
  extends: sklearn._Estimator
  class: |
    def transform(self, X):
        count = self._options.get('n_components', self._first)
        X = numpy.linalg._real(self._table(X))
        return fresh([size(X, 0), count if kind(count) == 'int' else any_int(1)], like=X, kind=numpy.ndarray)

sklearn._Predictor:
  also: [sklearn.linear_model.LogisticRegression, sklearn.linear_model.LinearRegression, sklearn.linear_model.Ridge,
         sklearn.linear_model.RidgeClassifier, sklearn.linear_model.Lasso, sklearn.linear_model.SGDClassifier,
         sklearn.svm.SVC, sklearn.svm.SVR, sklearn.svm.LinearSVC, sklearn.neighbors.KNeighborsClassifier,
         sklearn.tree.DecisionTreeClassifier, sklearn.tree.DecisionTreeRegressor, sklearn.naive_bayes.GaussianNB,
         sklearn.ensemble.RandomForestClassifier, sklearn.ensemble.RandomForestRegressor,
         sklearn.ensemble.GradientBoostingClassifier, sklearn.neural_network.MLPClassifier]
  extends: sklearn._Estimator
  class: |
    def predict(self, X):
        rows, target = size(self._table(X), 0), field(self, '_target')
        is_flat = kind(target) == 'tensor' and surely(rank(target) == 1)
        return sklearn._array([rows], unknown()) if is_flat else unknown()
    def predict_proba(self, X):
        self._table(X)
        return unknown()

sklearn.preprocessing.LabelEncoder:
  class: |
    def fit(self, y):
        return self
    def transform(self, y):
        return sklearn._array([len(y)], 'int64')
    fit_transform = transform

sklearn.preprocessing.LabelBinarizer:
  class: |
    def fit(self, y):
        return self
    def transform(self, y):
        classes = field(y, '_distinct', None)
        return sklearn._array([len(y), classes if classes is not None and classes > 2 else any_int(1)], 'int64')
    fit_transform = transform
