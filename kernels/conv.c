#include "kernels/conv.h"

void kernel_conv(double *out, const double *x, const double *w, const Convolution *conv) {
    for (int64_t plane = 0; plane < conv->batch * conv->groups * conv->outputs; plane++) {
        Taps channels = conv_channels(conv, plane);
        for (int64_t position = 0; position < conv->window.output_volume; position++)
            *out++ = conv_element(&conv->window, x, w, channels, position);
    }
}
