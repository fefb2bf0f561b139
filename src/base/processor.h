/* Which tuned kernels this processor can run. Each has a twin in plain C with the same results. */
#ifndef TSR_BASE_PROCESSOR_H
#define TSR_BASE_PROCESSOR_H

/* Each includes those before it. */
typedef enum {
    TSR_KERNELS_PLAIN,
    TSR_KERNELS_AVX2, /* with BMI1, BMI2 and POPCNT */
    TSR_KERNELS_VAES,
} TsrKernels;

/* The best that the processor has, or those that TESSERA_KERNELS names if they are less. */
TsrKernels tsr_kernels(void);

/* Kernels are built only where this is 1, and their functions alone get the newer instructions. */
#ifdef __x86_64__
#define TSR_HAS_KERNELS 1
#define TSR_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TSR_VAES __attribute__((target("avx2,bmi,bmi2,popcnt,aes,vaes")))
#else
#define TSR_HAS_KERNELS 0
#endif

/* Where no kernels are built this is a constant, so a call that it guards needs no #if. It
 * must come first in the condition, for a compiler that is not optimizing. */
#define TSR_CAN_RUN(kernels) (TSR_HAS_KERNELS && tsr_kernels() >= (kernels))

/* For a function that must be compiled afresh for each caller's constant arguments. */
#define TSR_SPECIALIZED static inline __attribute__((always_inline))

#endif
